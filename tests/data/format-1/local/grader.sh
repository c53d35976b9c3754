case $(cat) in
*'billing","task"'*'"answer":"billing"'*) result=satisfied met=true ;;
*) result=needs_revision met=false ;;
esac
echo "{\"result\":\"$result\",\"explanation\":\"Checked.\",\"criteria\":[{\"criterion\":\"It goes to\",\"met\":$met}]}"
